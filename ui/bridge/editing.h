#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "bridge/session.h"

namespace wsdg::ui {

/// The senses that terms keep to, by term.
using Pins = std::map<std::uint32_t, SenseId>;

std::optional<std::uint32_t> termStartingAt(const Document& document, std::uint32_t token);

/// What the user has said about a document's words. Each is tied to a word's bytes, and moves with them.
struct WordNotes {
    struct Bytes {
        std::uint32_t begin;
        std::uint32_t end;

        auto operator<=>(const Bytes&) const = default;
    };
    struct Correction {
        Pos pos;
        std::string lemma;
    };

    std::map<Bytes, Correction> corrections;
    std::map<Bytes, SenseId> pins;
};

/// A service: the user's changes to the selected document, all of which can be undone. Files are never
/// changed: the first edit makes the document a corpus of its own.
class Editing : public QObject {
    Q_OBJECT

public:
    explicit Editing(Session& session);

    void startNewText();
    /// Annotates `text` in a job, keeping the corrections, the pins and the selection.
    void setText(std::string text);
    /// An empty `lemma` is worked out from the word.
    void correct(std::uint32_t token, Pos pos, const std::string& lemma);

    Pins pins() const;
    void setPins(const QString& title, const Pins& pins);

signals:
    void pinsChanged();

private:
    const Document& document() const;
    WordNotes notes() const;
    void adopt(const QString& title, Document document, std::string name, WordNotes notes,
               std::optional<std::uint32_t> term, bool isTyping);
    std::string nameAfterEdit() const;

    Session& session_;
    std::map<std::weak_ptr<const Corpus>, std::map<std::size_t, WordNotes>, std::owner_less<>> notes_;
    JobRunner annotator_;
};

}  // namespace wsdg::ui
