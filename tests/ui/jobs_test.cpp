#include <QTest>
#include <QThread>
#include <latch>
#include <thread>

#include "base/error.h"
#include "window_test.h"

namespace wsdg::ui {
namespace {

int countUntilCancelled(const Job& job) {
    while (true) {
        job.report("Counting", 1, 4);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

class JobTest : public testing::Test {
protected:
    auto keep() {
        return [this](int value) { seen.push_back(value); };
    }

    Session session{sharedResources()};
    std::vector<int> seen;
    JobRunner runner{session.jobs()};
};

TEST_F(JobTest, ANewerJobReplacesTheRunningAndTheWaiting) {
    runner.run("First", countUntilCancelled, keep());
    ASSERT_TRUE(QTest::qWaitFor([&] { return runner.progress().total == 4; }, 60'000));
    for (const int value : {2, 3}) runner.run("Later", [value](const Job&) { return value; }, keep());
    finishJobs(session);
    EXPECT_EQ(seen, std::vector{3});
}

TEST_F(JobTest, WhatAStaleJobHasPostedIsDropped) {
    std::latch posted(1);
    const auto postOne = [&](const Job&, const Post& post) {
        post([&] { seen.push_back(1); });
        posted.count_down();
        return 2;
    };
    runner.run("First", postOne, keep());
    posted.wait();
    runner.run("Second", [](const Job&) { return 3; }, keep());
    finishJobs(session);
    EXPECT_EQ(seen, std::vector{3});
}

TEST_F(JobTest, ALongJobDoesNotHoldUpAnInteractiveOne) {
    JobRunner interactive(session.jobs(), Priority::Interactive);
    runner.run("Long", countUntilCancelled, keep());
    interactive.run("Short", [](const Job&) { return 1; }, keep());
    EXPECT_TRUE(QTest::qWaitFor([&] { return !seen.empty(); }, 60'000));
    EXPECT_TRUE(runner.isBusy());
}

TEST_F(JobTest, AnErrorArrivesOnTheGuiThread) {
    QString message;
    QObject::connect(&session, &Session::failed, [&](const QString& text) {
        message = text;
        EXPECT_EQ(QThread::currentThread(), session.thread());
    });
    runner.run("Failing", [](const Job&) -> int { throw Error("file:3", "the cause"); }, keep());
    finishJobs(session);
    EXPECT_EQ(message, "file:3: the cause");
    EXPECT_TRUE(seen.empty());
}

TEST_F(WindowTest, TheStatusBarCancelsALongJob) {
    JobRunner runner(session.jobs());
    runner.run("Long", countUntilCancelled, [](int) { FAIL(); });
    ASSERT_TRUE(QTest::qWaitFor([&] { return find<QAbstractButton>("Cancel").isVisible(); }, 60'000));
    click("Cancel");
    EXPECT_FALSE(runner.isBusy());
    EXPECT_EQ(error(), "");
}

}  // namespace
}  // namespace wsdg::ui
