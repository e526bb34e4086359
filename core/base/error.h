#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace wsdg {

/// A failure that the user can act on. what() is one line, fit to show as it is.
class Error : public std::runtime_error {
public:
    explicit Error(std::string_view cause);
    /// "place: cause", where the place is a file or comes from placeOf().
    Error(std::string_view place, std::string_view cause);
};

/// A request that makes no sense, such as an unknown setting.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Unwinds a job that was asked to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// "file:line", with lines counted from 1.
std::string placeOf(std::string_view file, std::size_t line);

/// The user's text in quotes for a message, cut short if it is long.
std::string inQuotes(std::string_view text);

}  // namespace wsdg
