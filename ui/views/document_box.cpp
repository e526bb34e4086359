#include "views/document_box.h"

#include <QAbstractListModel>
#include <QListView>
#include <algorithm>

#include "bridge/text.h"
#include "views/controls.h"

namespace wsdg::ui {
namespace {

/// The ids of a corpus's documents, of which there may be very many.
class DocumentIds final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setCorpus(std::shared_ptr<const Corpus> corpus) {
        beginResetModel();
        corpus_ = std::move(corpus);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return corpus_ && !parent.isValid() ? static_cast<int>(corpus_->documents.size()) : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || role != Qt::DisplayRole) return {};
        return qt(corpus_->documents[index.row()].id);
    }

private:
    std::shared_ptr<const Corpus> corpus_;
};

}  // namespace

QComboBox* makeDocumentBox(Session& session) {
    auto* box = named(new QComboBox, "Document");
    auto* ids = new DocumentIds(box);
    box->setModel(ids);
    // Or every id would be measured.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    box->setMinimumWidth(130);
    box->setMaximumWidth(260);
    box->setMaxVisibleItems(26);

    const auto follow = [box, &session] {
        box->setCurrentIndex(static_cast<int>(session.selection().document));
    };
    const auto list = [box, ids, &session, follow] {
        ids->setCorpus(session.corpus());
        box->setMinimumContentsLength(
            std::clamp(static_cast<int>(box->itemText(box->count() - 1).size()), 8, 40));
        follow();
    };
    QObject::connect(box, &QComboBox::activated, &session,
                     [&session](int index) { session.select({static_cast<std::size_t>(index)}); });
    QObject::connect(&session, &Session::corpusChanged, box, list);
    QObject::connect(&session, &Session::selectionChanged, box, follow);
    list();
    return box;
}

}  // namespace wsdg::ui
