#pragma once

#include "models/scene/material.h"

class QWidget;

namespace burnish {

class AmbientDiffuseLink;
class Document;

// A check box that shows and sets the link between the ambient and diffuse colours of `side` in the selection.
QWidget* makeAmbientLinkBox(Document& document, AmbientDiffuseLink& link, Face side);

}  // namespace burnish
