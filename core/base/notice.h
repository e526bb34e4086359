#pragma once

#include <functional>
#include <string>

/// What the user should know although nothing failed, such as how little of WordNet a file covers.
namespace wsdg {

/// `handler` may be called from any thread. Without one, notices are dropped.
void setNoticeHandler(std::function<void(const std::string&)> handler);
void giveNotice(const std::string& notice);

}  // namespace wsdg
