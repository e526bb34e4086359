#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace wsdg {

/// Costly values that are made on first use and shared between threads. Keeps the `capacity` most
/// recently used.
template <class Value>
class Memo {
public:
    explicit Memo(std::size_t capacity) : capacity_(capacity) {}

    /// `make` returns a smart pointer to the value. If it throws, the next call tries again.
    template <class Make>
    std::shared_ptr<const Value> get(const std::string& key, Make make) {
        const auto slot = slotFor(key);
        const std::scoped_lock lock(slot->mutex);
        if (!slot->value) slot->value = make();
        return slot->value;
    }

private:
    struct Slot {
        std::string key;
        std::mutex mutex;
        std::shared_ptr<const Value> value;
    };

    std::shared_ptr<Slot> slotFor(const std::string& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(slots_, key, &Slot::key);
        if (found == slots_.end()) {
            slots_.push_front(std::make_shared<Slot>());
            slots_.front()->key = key;
        } else {
            slots_.splice(slots_.begin(), slots_, found);
        }
        if (slots_.size() > capacity_) slots_.pop_back();
        return slots_.front();
    }

    std::size_t capacity_;
    std::mutex mutex_;
    std::list<std::shared_ptr<Slot>> slots_;
};

}  // namespace wsdg
