#include "pages/page_list.h"

#include "pages/correct/correct_page.h"
#include "pages/game/game_page.h"
#include "pages/runs/runs_page.h"

namespace wsdg::ui {
namespace {

template <class Kind>
Page* makePage(Session& session) {
    return new Kind(session);
}

}  // namespace

std::span<const PageEntry> allPages() {
    static const std::vector<PageEntry> pages = {
        {"Game", "What happened in this text, and why did this word get this sense?", makePage<GamePage>},
        {"Correct", "Which senses in this text are wrong, and which are right?", makePage<CorrectPage>},
        {"Runs", "What did I try last week, and with which settings?", makePage<RunsPage>},
    };
    return pages;
}

}  // namespace wsdg::ui
