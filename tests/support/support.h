#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "io/locations.h"
#include "lexicon/wordnet.h"

namespace wsdg::test {

/// The system's WordNet.
const WordNet& wordNet();

/// The sense with this key, which must exist.
SenseId sense(std::string_view key);

/// A file in tests/fixtures.
std::filesystem::path fixture(const std::filesystem::path& relative);

/// A file in the folder that WSDG_DATA names.
std::filesystem::path publicData(const std::filesystem::path& relative);

#define SKIP_WITHOUT_PUBLIC_DATA() \
    if (!::wsdg::environment("WSDG_DATA")) GTEST_SKIP() << "WSDG_DATA is not set"

/// The message of the Error that `action` throws, or "no error".
std::string errorOf(const std::function<void()>& action);

/// A new folder, removed with its owner.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    std::filesystem::path write(std::string_view name, std::string_view content) const;
    std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

}  // namespace wsdg::test
