#pragma once

class QWidget;

namespace burnish {

class Attempt;

// Creates a viewport for the document of `attempt`, with markers at the goal points. If the lesson has a target image,
// it is shown alongside with the same camera.
QWidget* makeLessonStage(Attempt& attempt);

}  // namespace burnish
