#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "wsd/interaction_store.h"
#include "wsd/settings.h"

namespace wsdg {

/// Keeps each game's A and Z for as long as a later turn needs them, within 2 GB.
class SharedMatrices final : public InteractionStore {
public:
    /// The settings of each turn, on one corpus.
    explicit SharedMatrices(std::span<const Settings> turns);

    /// The turns, with those that share Z together, since it takes the most room.
    const std::vector<std::size_t>& order() const { return order_; }
    /// Call it for each turn in that order, before its engine plays.
    void begin(std::size_t turn, std::size_t senseDimensions);

    Interaction find(const Document& document, const WordGame& wordGame) override;
    void offer(const Document& document, const WordGame& wordGame, const Interaction& interaction) override;

private:
    using Place = std::tuple<const Document*, std::uint32_t, std::size_t>;

    /// One A, or one Z, for all the games of the corpus.
    struct Shelf {
        std::size_t turnsLeft = 0;
        std::size_t bytes = 0;
        std::map<Place, Interaction> games;
    };

    static Place placeOfGame(const Document& document, const WordGame& wordGame);
    void keep(Shelf& shelf, const Place& place, const Interaction& part,
              const std::function<std::size_t()>& size);

    std::span<const Settings> turns_;
    std::vector<std::size_t> order_;
    std::map<std::string, Shelf> shelves_;
    std::mutex mutex_;
    const Settings* settings_ = nullptr;
    Shelf* graphs_ = nullptr;
    Shelf* payoffs_ = nullptr;
    std::size_t senseDimensions_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace wsdg
