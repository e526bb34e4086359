#include "views/document_box.h"

#include "bridge/text.h"
#include "views/controls.h"

namespace wsdg::ui {

QComboBox* makeDocumentBox(Session& session) {
    auto* box = named(new QComboBox, "Document");
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(130);
    box->setMaximumWidth(260);
    box->setMaxVisibleItems(26);
    const auto follow = [box, &session] {
        box->setCurrentIndex(static_cast<int>(session.selection().document));
    };
    const auto list = [box, &session, follow] {
        QStringList ids;
        for (const Document& document : session.corpus()->documents) ids << qt(document.id);
        box->clear();
        box->addItems(ids);
        follow();
    };
    QObject::connect(box, &QComboBox::activated, &session,
                     [&session](int index) { session.select({static_cast<std::size_t>(index)}); });
    QObject::connect(&session, &Session::corpusChanged, box, list);
    QObject::connect(&session, &Session::selectionChanged, box, follow);
    if (session.corpus()) list();
    return box;
}

}  // namespace wsdg::ui
