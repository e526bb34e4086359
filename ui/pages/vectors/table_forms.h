#pragma once

#include <QWidget>
#include <functional>

#include "experiment/vector_making.h"

/// The forms that ask about a new table. They return at once, and call back if the user accepts.
namespace wsdg::ui {

void askForVectorFile(QWidget& parent, const std::function<void(const UserTable&)>& onAccepted);
void askForWordRecipe(QWidget& parent, const std::function<void(const WordRecipe&)>& onAccepted);

}  // namespace wsdg::ui
