#include "bridge/editing.h"

#include <QDateTime>
#include <algorithm>

#include "annotate/correction.h"
#include "base/error.h"
#include "bridge/file_saver.h"
#include "bridge/text.h"
#include "teach/scene_file.h"

namespace wsdg::ui {
namespace {

using Bytes = WordNotes::Bytes;

/// Where the bytes of a text are after an edit.
class TextShift {
public:
    TextShift(std::string_view before, std::string_view after)
        : headEnd_(std::ranges::mismatch(before, after).in1 - before.begin()),
          tailBegin_(before.rend() -
                     std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first),
          growth_(static_cast<std::uint32_t>(after.size() - before.size())) {}

    std::optional<Bytes> operator()(Bytes bytes) const {
        if (bytes.end <= headEnd_) return bytes;
        if (bytes.begin >= tailBegin_) return Bytes{bytes.begin + growth_, bytes.end + growth_};
        return std::nullopt;
    }

    template <class Value>
    std::map<Bytes, Value> operator()(const std::map<Bytes, Value>& notes) const {
        std::map<Bytes, Value> moved;
        for (const auto& [bytes, value] : notes) {
            if (const auto place = (*this)(bytes)) moved.emplace(*place, value);
        }
        return moved;
    }

private:
    std::size_t headEnd_;
    std::size_t tailBegin_;
    std::uint32_t growth_;  // Wraps round where the text shrinks.
};

Bytes bytesOfToken(const Document& document, std::uint32_t token) {
    return {document.tokens[token].begin, document.tokens[token].end};
}

std::optional<std::uint32_t> tokenOn(const Document& document, Bytes bytes) {
    const auto token = std::ranges::lower_bound(document.tokens, bytes.begin, {}, &Token::begin);
    if (token == document.tokens.end() || Bytes{token->begin, token->end} != bytes) return std::nullopt;
    return token - document.tokens.begin();
}

std::optional<std::uint32_t> termOn(const Document& document, std::optional<Bytes> bytes) {
    const auto token = bytes ? tokenOn(document, *bytes) : std::nullopt;
    return token ? termStartingAt(document, *token) : std::nullopt;
}

WhatIfBy<Bytes> tiedToBytes(const Document& document, const WhatIf& whatIf) {
    return whatIf.renamed<Bytes>([&](std::uint32_t term) {
        return std::optional(bytesOfToken(document, document.terms[term].firstToken));
    });
}

std::string nameForNow(const std::string& stem) {
    return stem + QDateTime::currentDateTime().toString(" yyyy-MM-dd hh:mm:ss").toStdString();
}

}  // namespace

std::optional<std::uint32_t> termStartingAt(const Document& document, std::uint32_t token) {
    const auto term = std::ranges::lower_bound(document.terms, token, {}, &Term::firstToken);
    if (term == document.terms.end() || term->firstToken != token) return std::nullopt;
    return term - document.terms.begin();
}

Editing::Editing(Session& session) : session_(session), annotator_(session.jobs(), Priority::Interactive) {
    connect(&session, &Session::corpusChanged, this, [this] { annotator_.cancel(); });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (std::exchange(preview_, std::nullopt)) emit whatIfChanged();
    });
}

void Editing::startNewText() {
    annotator_.run(
        "Starting a text",
        [&resources = session_.resources()](const Job& job) { return resources.annotator(job).annotate({}); },
        [this](Document empty) { adopt("new text", std::move(empty), nameForNow("Text"), {}, {}, false); });
}

void Editing::setText(std::string text) {
    const TextShift shift(document().text, text);
    const WordNotes before = notes();
    const WordNotes after{shift(before.corrections), before.whatIf.renamed<Bytes>(shift)};
    const auto term = session_.selection().term;
    const auto selected =
        term ? shift(bytesOfToken(document(), document().terms[*term].firstToken)) : std::nullopt;
    annotator_.run(
        "Reading the text",
        [&resources = session_.resources(), text = std::move(text), id = document().id,
         after](const Job& job) {
            Document annotated = resources.annotator(job).annotate(text, id, job);
            for (const auto& [bytes, correction] : after.corrections) {
                const auto token = tokenOn(annotated, bytes);
                if (token)
                    correctTerm(resources.wordNet(), annotated, *token, correction.pos, correction.lemma);
            }
            return annotated;
        },
        [this, after, selected, name = nameAfterEdit()](Document annotated) {
            const auto stillSelected = termOn(annotated, selected);
            adopt("typing", std::move(annotated), name, after, stillSelected, true);
        });
}

void Editing::correct(std::uint32_t token, Pos pos, const std::string& lemma) {
    // The token would be one of an older text, and the newer one would be dropped.
    if (annotator_.isBusy())
        return session_.showStatus("The text is still being read. Try again in a moment.");
    Document corrected = document();
    const std::uint32_t term = correctTerm(session_.wordNet(), corrected, token, pos, lemma);
    WordNotes after = notes();
    after.corrections[bytesOfToken(corrected, token)] = {pos, corrected.terms[term].lemma};
    after.whatIf.pins.erase(bytesOfToken(corrected, token));
    after.whatIf.priors.erase(bytesOfToken(corrected, token));
    adopt("correction", std::move(corrected), nameAfterEdit(), std::move(after), term, false);
}

WhatIf Editing::whatIf() const {
    if (preview_) return *preview_;
    WhatIf whatIf = notes().whatIf.renamed<std::uint32_t>([this](Bytes bytes) {
        const auto term = termOn(document(), bytes);
        return term && document().terms[*term].entry ? term : std::nullopt;
    });
    // Typing nearby can make a word another lemma.
    const WordNet& wordNet = session_.wordNet();
    const auto entryOf = [this](std::uint32_t term) { return *document().terms[term].entry; };
    std::erase_if(whatIf.pins,
                  [&](const auto& pin) { return entryOf(pin.first) != wordNet.entryOf(pin.second); });
    std::erase_if(whatIf.priors, [&](const auto& prior) {
        return wordNet.senses(entryOf(prior.first)).size() != prior.second.size();
    });
    return whatIf;
}

void Editing::previewWhatIf(const WhatIf& whatIf) {
    preview_ = whatIf;
    emit whatIfChanged();
}

void Editing::setWhatIf(const QString& title, const WhatIf& whatIf) {
    const auto setter = [this](const WhatIfBy<Bytes>& value) {
        return
            [this, value, corpus = std::weak_ptr(session_.corpus()), index = session_.selection().document] {
                preview_.reset();
                notes_[corpus][index].whatIf = value;
                emit whatIfChanged();
            };
    };
    const WhatIfBy<Bytes> after = tiedToBytes(document(), whatIf);
    if (after == notes().whatIf) return setter(after)();
    session_.perform(title, setter(after), setter(notes().whatIf));
}

void Editing::changeWhatIf(const QString& title, const std::function<void(WhatIf&)>& change) {
    WhatIf changed = whatIf();
    change(changed);
    setWhatIf(title, changed);
}

void Editing::saveScene(const std::filesystem::path& path) const {
    if (!session_.corpus() || session_.corpus()->documents.empty())
        throw Error("there is no text to save as a scene");
    session_.service<FileSaver>().save(path, [corpus = session_.corpus(), selection = session_.selection(),
                                              configuration = session_.configuration(), edits = whatIf(),
                                              &wordNet = session_.wordNet()] {
        return toToml({corpus->documents[selection.document], configuration, edits, selection.term}, wordNet);
    });
}

void Editing::openScene(const std::filesystem::path& path) {
    annotator_.run(
        "Opening " + qt(path.filename().string()),
        [&resources = session_.resources(), path](const Job& job) {
            return readScene(path, resources.wordNet(job));
        },
        [this, path](SavedScene scene) {
            WordNotes notes{.whatIf = tiedToBytes(scene.document, scene.whatIf)};
            session_.undoStack().beginMacro("opening a scene");
            adopt({}, std::move(scene.document), nameForNow(path.stem().string()), std::move(notes),
                  scene.term, false);
            session_.setConfiguration(scene.configuration);
            session_.undoStack().endMacro();
            session_.showStatus("Opened the scene, with its settings.");
            session_.showPage("game");
            emit session_.filesOpened({path});
        });
}

const Document& Editing::document() const {
    return session_.corpus()->documents[session_.selection().document];
}

WordNotes Editing::notes() const {
    const auto ofCorpus = notes_.find(session_.corpus());
    if (ofCorpus == notes_.end()) return {};
    const auto ofDocument = ofCorpus->second.find(session_.selection().document);
    return ofDocument == ofCorpus->second.end() ? WordNotes() : ofDocument->second;
}

void Editing::adopt(const QString& title, Document document, std::string name, WordNotes notes,
                    std::optional<std::uint32_t> term, bool isTyping) {
    const auto& before = session_.corpus();
    if (before && before->name != name && !document.text.empty()) {
        session_.showStatus("You are editing a copy. Undo goes back to " + qt(before->name) + '.');
    }
    document.id = name;
    const auto corpus = std::make_shared<Corpus>(Corpus{.name = std::move(name)});
    corpus->documents.push_back(std::move(document));
    std::erase_if(notes_, [](const auto& entry) { return entry.first.expired(); });
    notes_[corpus][0] = std::move(notes);
    session_.changeCorpus(title, {.corpus = corpus, .selection = {0, term}}, isTyping);
}

std::string Editing::nameAfterEdit() const {
    const bool isOwn = session_.corpusFiles().empty() && session_.corpus()->name == document().id;
    return isOwn ? document().id : nameForNow(document().id);
}

}  // namespace wsdg::ui
