#include "teaching/lessons/attempt.h"

#include "preview/render_queue.h"

#include <algorithm>

namespace burnish {
namespace {

// The goals must stay met for this long, so that dragging through the correct value does not solve the lesson.
constexpr std::chrono::milliseconds successDelay(400);

}  // namespace

Attempt::Attempt(const Lesson& first, QObject* parent)
    : QObject(parent), document_(first.scene), queue_(new RenderQueue(Reuse::ManyImages, this)) {
    successTimer_.setSingleShot(true);
    successTimer_.setInterval(successDelay);
    connect(&successTimer_, &QTimer::timeout, this, [this] {
        solved_ = true;
        emit succeeded();
    });
    connect(&document_, &Document::displayedSceneChanged, this, &Attempt::startGrading);
    start(first);
}

void Attempt::start(const Lesson& lesson, int round) {
    lesson_ = lesson;
    round_ = round;
    answer_ = lesson_.buildAnswerScene(round);
    grades_ = QList<Grade>(lesson_.goals.size());
    solved_ = answerShown_ = false;
    gradingSlot_.cancel();
    document_.reset(lesson_.scene);
    emit started();
}

void Attempt::setValue(const Setting& setting, const glm::vec4& value) {
    document_.edit(setting.label, [&](Scene& scene) { setting.set(scene, value); }, Merge::Yes);
}

void Attempt::showAnswer() {
    answerShown_ = !solved_;
    document_.setCamera(answer_.camera);
    document_.edit(tr("Show the answer"), [this](Scene& scene) { scene = answer_; });
    emit graded();
}

void Attempt::startGrading() {
    successTimer_.stop();
    const auto computeGrades = [lesson = lesson_, answer = answer_, scene = document_.scene()](Renderer& renderer) {
        return gradeScene(lesson, answer, scene, renderer);
    };
    gradingSlot_.submit(queue_->createJob(computeGrades), [this](const TaskResult<QList<Grade>>& grades) {
        if (grades) grades_ = *grades;
        if (grades && !gradingSlot_.isBusy() && !solved_ && !answerShown_ && std::ranges::all_of(grades_, &Grade::met))
            successTimer_.start();
        emit graded();
    });
}

}  // namespace burnish
