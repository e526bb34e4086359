#pragma once

#include <QTest>

#include "pages/game/game_page.h"
#include "views/game/text_view.h"
#include "window_test.h"

namespace wsdg::ui {

class GameTest : public WindowTest {
protected:
    const Focus& focus() const { return *find<GamePage>().state().focus(); }
    const Document& document() const { return session.corpus()->documents[session.selection().document]; }
    TextView& text() const { return find<TextView>(); }

    /// The first term with this lemma, which must be there.
    std::uint32_t termOf(std::string_view lemma) const {
        const auto& terms = document().terms;
        const auto found = std::ranges::find(terms, lemma, &Term::lemma);
        if (found == terms.end()) throw std::runtime_error("no term " + std::string(lemma));
        return found - terms.begin();
    }
    /// The name of the sense that the text pane shows.
    QString senseOf(std::string_view lemma) const {
        return text().focus()->scene->nameOf(text().focus()->leadOf(termOf(lemma)).value().sense);
    }
    void clickAt(QWidget& widget, QPointF point, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(&widget, Qt::LeftButton, keys, point.toPoint());
        settle();
    }
    void clickWord(std::string_view lemma, Qt::KeyboardModifiers keys = {}) {
        clickAt(*text().viewport(), text().boxOfTerm(termOf(lemma)).center(), keys);
    }
    void type(const QString& keys) {
        QTest::keyClicks(&text(), keys);
        settle();
    }
    void openFile(std::string_view name, std::string_view content) {
        session.open({folder.write(name, content)});
        settle();
    }
    void set(std::initializer_list<const char*> assignments, std::string_view preset = defaultPreset) {
        Configuration configuration = Configuration::fromPreset(preset);
        for (const char* assignment : assignments) configuration.assign(assignment);
        session.setConfiguration(configuration);
        settle();
    }
};

}  // namespace wsdg::ui
