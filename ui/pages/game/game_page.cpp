#include "pages/game/game_page.h"

#include "views/table_frame.h"
#include "wsd/engine.h"

namespace wsdg::ui {

GamePage::GamePage(Session& session)
    : Page(session),
      senses_(new TableFrame(session, "Senses")),
      player_(session.jobs(), Priority::Interactive) {
    setContent(senses_);
}

void GamePage::run() {
    player_.run(
        "Playing",
        [&resources = session().resources(), corpus = session().corpus(),
         index = session().selection().document,
         settings = session().configuration().settings](const Job& job) {
            const Engine engine(resources, settings, job);
            const Document& document = corpus->documents.at(index);
            const Outcome outcome = engine.play(document, job);
            Table table{.columns = {{"Word"}, {"Probability", 2}, {"Sense"}}};
            for (std::uint32_t term = 0; term < document.terms.size(); ++term) {
                if (const auto answer = outcome.answer(term)) {
                    table.rows.push_back({document.terms[term].lemma, numberCell(answer->probability),
                                          engine.wordNet().name(answer->sense)});
                }
            }
            return table;
        },
        [this](Table table) { senses_->setTable(std::move(table)); });
}

}  // namespace wsdg::ui
