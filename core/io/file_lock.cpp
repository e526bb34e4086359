#include "io/file_lock.h"

#include <cerrno>
#include <chrono>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>

namespace wsdg {

FileLock::FileLock(const std::filesystem::path& path, const Job& job)
    : file_(path.string() + ".lock", O_RDWR | O_CREAT) {
    while (::flock(file_.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) throwFileError(path, "lock");
        job.report("Waiting for another process");
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

}  // namespace wsdg
