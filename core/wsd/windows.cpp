#include "wsd/windows.h"

#include <algorithm>

namespace wsdg {

bool usesWindowSetting(const Settings& settings) {
    return settings.graph != GraphKind::Proximity || settings.clipPayoffs || !settings.matrices.empty();
}

std::vector<Window> windowsOf(const Document& document, const Settings& settings) {
    std::vector<std::uint32_t> playing = document.playingTerms();
    const auto count = static_cast<Player>(playing.size());
    const bool isQuadratic = usesWindowSetting(settings);
    // A linear game is cut too, to keep it in the cache and use every thread.
    const Player size = isQuadratic ? settings.window : 3'000;
    const Player margin = isQuadratic ? size / 8 : 250;
    if (count <= size) return {{std::move(playing), 0, count}};

    std::vector<Window> windows;
    for (Player answered = 0; answered < count;) {
        const Player begin = std::min(answered - std::min(answered, margin), count - size);
        const Player endAnswering = begin + size == count ? size : size - margin;
        windows.push_back(
            {{playing.begin() + begin, playing.begin() + begin + size}, answered - begin, endAnswering});
        answered = begin + endAnswering;
    }
    return windows;
}

}  // namespace wsdg
