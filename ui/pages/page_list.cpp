#include "pages/page_list.h"

#include "pages/game/game_page.h"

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
    };
    return pages;
}

}  // namespace wsdg::ui
