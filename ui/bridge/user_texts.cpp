#include "bridge/user_texts.h"

#include "bridge/text.h"

namespace wsdg::ui {

UserTexts::UserTexts(Session& session)
    : session_(session),
      workspace_(session.service<OpenWorkspace>()),
      reader_(session.jobs(), Priority::Interactive) {
    connect(&workspace_, &OpenWorkspace::replaced, this,
            [this](bool isCopy, const WorkspaceContents& contents) {
                if (!isCopy) texts_ = contents.texts;
            });
    connect(&session, &Session::corpusChanged, this, [this] {
        const auto& documents = session_.corpus()->documents;
        if (session_.corpusFiles().empty() && documents.size() == 1) keep(documents.front());
    });
    listStored();
}

void UserTexts::listStored() {
    const auto stored = std::make_shared<std::vector<UserText>>();
    const auto list = [this, stored] {
        // Those that were kept in the meantime are newer.
        std::erase_if(*stored, [this](const UserText& text) {
            return std::ranges::count(texts_, text.name, &UserText::name) > 0;
        });
        std::ranges::move(*stored, std::back_inserter(texts_));
    };
    workspace_.enqueue([stored](const Workspace& file) { *stored = file.texts(); }, list,
                       [this](const QString& cause) {
                           if (workspace_.file()) session_.showError(cause);
                       });
}

void UserTexts::keep(const Document& document) {
    const bool isBenchmark =
        std::ranges::any_of(document.terms, [](const Term& term) { return !term.id.empty(); });
    const UserText text{document.id, document.text};
    if (!isBenchmark && !trimmed(text.text).empty() && std::ranges::count(texts_, text) == 0) store(text);
}

void UserTexts::open(const UserText& text) {
    const auto annotate = [text, &resources = session_.resources()](const Job& job) {
        Document document = resources.annotator(job).annotate(text.text);
        document.id = text.name;
        return std::make_shared<const Corpus>(Corpus{text.name, {std::move(document)}});
    };
    reader_.run("Opening " + qt(text.name), annotate,
                [this](std::shared_ptr<const Corpus> corpus) { session_.setCorpus(std::move(corpus)); });
}

void UserTexts::remove(const UserText& text) {
    const auto forget = [this, text] {
        std::erase(texts_, text);
        workspace_.enqueue([text](const Workspace& file) { file.removeText(text.name); });
    };
    session_.perform("deleting a text", forget, [this, text] { store(text); });
}

void UserTexts::store(const UserText& text) {
    std::erase_if(texts_, [&](const UserText& kept) { return kept.name == text.name; });
    texts_.insert(texts_.begin(), text);
    workspace_.enqueue([text](const Workspace& file) { file.saveText(text); });
}

}  // namespace wsdg::ui
