#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "models/game/scene.h"

namespace wsdg::ui {

/// How much the words of a sentence attend to each other in the encoder's last layer. Of a long sentence,
/// the words round one term.
struct Attention {
    struct Word {
        QString text;
        std::optional<std::uint32_t> term;
        std::vector<float> paid;  ///< To each of `words`.
    };

    std::vector<Word> words;
    std::size_t centre = 0;  ///< The term's first word.

    Table toTable() const;
};

/// With the encoder that the scene's settings name, whether or not its game uses one.
Attention attentionAround(Resources& resources, const Scene& scene, std::uint32_t term, const Job& job);

}  // namespace wsdg::ui
