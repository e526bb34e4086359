#pragma once

#include <cstdint>
#include <vector>

#include "corpus/document.h"
#include "game/layout.h"
#include "wsd/settings.h"

namespace wsdg {

/// Words that play one game together.
struct Window {
    std::vector<std::uint32_t> terms;
    /// The players whose answers count. Those around them are there as context, and answer in another window.
    Player firstAnswering = 0;
    Player endAnswering = 0;
};

/// Whether the game's cost may be quadratic, so that the settings give the size of its windows.
bool usesWindowSetting(const Settings& settings);

/// One window, unless the text is long.
std::vector<Window> windowsOf(const Document& document, const Settings& settings);

}  // namespace wsdg
