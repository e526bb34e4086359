#include "bridge/open_sandbox.h"

#include "bridge/file_saver.h"
#include "io/locations.h"
#include "teach/game_file.h"

namespace wsdg::ui {
namespace {

std::filesystem::path keptGamePath() {
    return userFolder() / ("sandbox" + std::string(gameExtension));
}

SmallGame keptGame(Session& session) {
    SmallGame game = classicGames().front();
    session.attempt([&] {
        if (std::filesystem::exists(keptGamePath())) game = readSmallGame(keptGamePath());
    });
    return game;
}

}  // namespace

OpenSandbox::OpenSandbox(Session& session) : LabState(session, {keptGame(session)}) {
    connect(this, &LabState::committed, this, [this, &session] {
        session.attempt([&] { session.service<FileSaver>().keep(keptGamePath(), toToml(game())); });
    });
}

void OpenSandbox::open(const SmallGame& game) {
    change("opening a game", [&](Lab& lab) { lab = {game}; });
    showPlayer(0);
    session().showPage("sandbox");
}

}  // namespace wsdg::ui
