#include "io/string_table.h"

#include <bit>

#include "io/fingerprint.h"

namespace wsdg {
namespace {

// The slot that holds `text`, or the empty one where it belongs.
template <class Strings>
std::size_t slotOf(std::string_view text, std::span<const std::uint32_t> slots, const Strings& strings) {
    const std::size_t mask = slots.size() - 1;
    std::size_t slot = stableHash(text) & mask;
    while (slots[slot] != 0 && strings[slots[slot] - 1] != text) slot = (slot + 1) & mask;
    return slot;
}

}  // namespace

void StringTable::write(TensorWriter& writer, const std::string& name, std::span<const std::string> strings) {
    std::string characters;
    std::vector<std::uint32_t> starts = {0};
    std::vector<std::uint32_t> slots(std::bit_ceil(strings.size() * 3 / 2 + 1));
    for (const std::string& text : strings) {
        std::uint32_t& slot = slots[slotOf(text, slots, strings)];
        if (slot == 0) slot = static_cast<std::uint32_t>(starts.size());
        characters += text;
        starts.push_back(static_cast<std::uint32_t>(characters.size()));
    }
    writer.add(name + ".characters", std::move(characters));
    writer.add(name + ".starts", std::move(starts));
    writer.add(name + ".slots", std::move(slots));
}

StringTable::StringTable(const TensorFile& file, const std::string& name)
    : characters_(file.view<char>(name + ".characters")),
      starts_(file.view<std::uint32_t>(name + ".starts")),
      slots_(file.view<std::uint32_t>(name + ".slots")) {}

std::optional<std::uint32_t> StringTable::find(std::string_view text) const {
    const std::uint32_t entry = slots_[slotOf(text, slots_, *this)];
    if (entry == 0) return std::nullopt;
    return entry - 1;
}

}  // namespace wsdg
