#include "pages/page.h"

#include <QBoxLayout>

namespace wsdg::ui {

Page::Page(Session& session) : QWidget(session.service<PageHost>().widget), session_(session) {
    for (const auto signal : {&Session::corpusChanged, &Session::configurationChanged}) {
        connect(&session, signal, this, [this] {
            isStale_ = true;
            refreshIfStale();
        });
    }
}

void Page::setContent(QWidget* content) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(content);
}

void Page::showEvent(QShowEvent*) {
    refreshIfStale();
}

void Page::refreshIfStale() {
    if (isVisible() && session_.corpus() && std::exchange(isStale_, false)) refresh();
}

}  // namespace wsdg::ui
