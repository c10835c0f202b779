// The sections of the material panel, from top to bottom.
#pragma once

class QWidget;

namespace burnish {

class AmbientDiffuseLink;
class Document;
class MainWindow;
class MaterialActions;

QWidget* makeSidesSection(MainWindow& window, const MaterialActions& actions, AmbientDiffuseLink& link);
QWidget* makeTextureSection(MainWindow& window);
QWidget* makeColorMaterialSection(Document& document);
QWidget* makeIndexSection(Document& document, AmbientDiffuseLink& link);
QWidget* makeVariationsSection(MainWindow& window, const AmbientDiffuseLink& link);

}  // namespace burnish
