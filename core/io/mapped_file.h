#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace wsdg {

/// A file mapped for reading. Copies share the mapping.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);

    std::string_view bytes() const { return {data_.get(), size_}; }

private:
    std::shared_ptr<char> data_;
    std::size_t size_ = 0;
};

}  // namespace wsdg
