#include <csignal>
#include <random>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runs.h"
#include "support/scoped_variable.h"
#include "workspace/workspace.h"

namespace wsdg {
namespace {

class Durability : public testing::Test {
protected:
    /// Starts a process that does `work` and ends, with status 1 if it throws.
    static pid_t inChild(const std::function<void()>& work) {
        const pid_t child = ::fork();
        if (child == 0) ::_exit(test::errorOf(work) == "no error" ? 0 : 1);
        return child;
    }

    static int statusOf(pid_t child) {
        int status = 0;
        ::waitpid(child, &status, 0);
        return status;
    }

    /// Checks that every run in the file is whole.
    std::size_t wholeRuns() const {
        const Workspace workspace(path);
        const auto runs = workspace.runs();
        for (const RunSummary& saved : runs) EXPECT_EQ(workspace.load(saved.id, wordNet).key(), run.key());
        return runs.size();
    }

    const WordNet& wordNet = test::wordNet();
    const test::TempFolder folder;
    const std::filesystem::path path = folder / "w.wsdg";
    const wsdg::Run run = test::sampleRun();
};

TEST_F(Durability, ASaveThatIsKilledAtAnyMomentLosesNoFinishedRun) {
    std::mt19937 random(5);
    std::size_t finished = 0;
    for (int round = 0; round < 12; ++round) {
        std::array<int, 2> pipe{};
        ASSERT_EQ(::pipe(pipe.data()), 0);
        const pid_t child = inChild([&] {
            const Workspace workspace(path);
            while (workspace.add(run, wordNet) > 0 && ::write(pipe[1], "+", 1) == 1) {
            }
        });
        ::close(pipe[1]);
        char mark = 0;
        finished += ::read(pipe[0], &mark, 1);
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
        ::kill(child, SIGKILL);
        statusOf(child);
        while (::read(pipe[0], &mark, 1) == 1) ++finished;
        ::close(pipe[0]);
    }
    EXPECT_GE(finished, 12);
    EXPECT_GE(wholeRuns(), finished);
}

// The limit on a file's size strikes in the middle of the commit, when the file is half written.
class DiskLimit : public Durability {
protected:
    int saveWithin(std::size_t moreBytes, void (*onSignal)(int)) const {
        const rlim_t size = std::filesystem::file_size(path) + moreBytes;
        return statusOf(inChild([&] {
            const rlimit noCore{0, 0};
            const rlimit limit{size, size};
            ::setrlimit(RLIMIT_CORE, &noCore);
            ::setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, onSignal);
            Workspace(path).add(run, wordNet);
        }));
    }
};

TEST_F(DiskLimit, DyingInTheMiddleOfACommitLosesNoFinishedRun) {
    Workspace(path).add(run, wordNet);
    EXPECT_TRUE(WIFSIGNALED(saveWithin(5000, SIG_DFL)));
    EXPECT_TRUE(std::filesystem::exists(folder / "w.wsdg-journal"));
    EXPECT_EQ(wholeRuns(), 1);
}

TEST_F(DiskLimit, AFullDiskIsReportedAndLosesNoFinishedRun) {
    Workspace(path).add(run, wordNet);
    const int status = saveWithin(5000, SIG_IGN);
    EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    EXPECT_EQ(wholeRuns(), 1);
    Workspace(path).add(run, wordNet);
    EXPECT_EQ(wholeRuns(), 2);
}

TEST_F(Durability, ARunThatItsWorkspaceCannotTakeIsKeptInTheUnnamedOne) {
    const test::ScopedVariable home("XDG_DATA_HOME", folder.path());
    const Workspace workspace(path);
    std::filesystem::remove(path);
    EXPECT_THAT(test::errorOf([&] { workspace.addOrRescue(run, wordNet); }),
                testing::HasSubstr("kept as run 1 of"));
    EXPECT_EQ(Workspace(folder / "wsdg/unnamed.wsdg").load(1, wordNet).key(), run.key());
}

TEST_F(Durability, WritersThatStartAtOnceKeepEveryRun) {
    const auto write = [&] {
        for (int count = 0; count < 5; ++count) Workspace(path).add(run, wordNet);
    };
    for (const pid_t child : {inChild(write), inChild(write), inChild(write)}) EXPECT_EQ(statusOf(child), 0);
    EXPECT_EQ(wholeRuns(), 15);
}

}  // namespace
}  // namespace wsdg
