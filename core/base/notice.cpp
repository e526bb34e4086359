#include "base/notice.h"

#include <mutex>

namespace wsdg {
namespace {

std::mutex noticeMutex;
std::function<void(const std::string&)> noticeHandler;

}  // namespace

void setNoticeHandler(std::function<void(const std::string&)> handler) {
    const std::scoped_lock lock(noticeMutex);
    noticeHandler = std::move(handler);
}

void giveNotice(const std::string& notice) {
    const std::scoped_lock lock(noticeMutex);
    if (noticeHandler) noticeHandler(notice);
}

}  // namespace wsdg
