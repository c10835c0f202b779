#include "tasks/task.h"

#include "models/files/file_error.h"
#include "support/suite.h"

#include <QSemaphore>

#include <atomic>
#include <optional>

namespace burnish::test {

class TaskTest : public QObject {
    Q_OBJECT

    template <class T>
    static std::optional<TaskResult<T>> runToCompletion(const Job<T>& job) {
        std::optional<TaskResult<T>> delivered;
        Task<T> task;
        task.start(job, [&](const TaskResult<T>& result) { delivered = result; });
        task.waitForFinished();
        QCoreApplication::processEvents();
        return delivered;
    }

private slots:
    void runsJobOnWorkerThreadAndCallbackOnOwnerThread() {
        QThread* jobThread = nullptr;
        QThread* callbackThread = nullptr;
        Task<QThread*> task;
        task.start({[](const Progress&) { return QThread::currentThread(); }}, [&](const TaskResult<QThread*>& result) {
            jobThread = result.value();
            callbackThread = QThread::currentThread();
        });
        task.waitForFinished();
        QVERIFY(task.isRunning() && !callbackThread);
        QTRY_VERIFY(!task.isRunning());
        QVERIFY(jobThread && jobThread != thread());
        QCOMPARE(callbackThread, thread());
    }

    void waitForFinishedReturnsIfNoJobIsRunning() {
        Task<int> task;
        task.waitForFinished();
        task.start({[](const Progress&) { return 1; }}, [](const TaskResult<int>&) {});
        QTRY_VERIFY(!task.isRunning());
        task.waitForFinished();
        QVERIFY(!task.isRunning());
    }

    void deliversFileError() {
        const auto result = runToCompletion<int>({[](const Progress&) -> int { throw FileError("a.obj", "no data"); }});
        QVERIFY(result && !*result);
        QCOMPARE(result->error().message, "a.obj: no data");
        QVERIFY(!result->error().isOutOfMemory);
    }

    void deliversOutOfMemoryError() {
        const auto result = runToCompletion<void>({[](const Progress&) { throw std::bad_alloc(); }});
        QVERIFY(result && !*result);
        QVERIFY(result->error().isOutOfMemory);
        QCOMPARE(result->error().message, "There is not enough memory.");
    }

    void deliversNothingIfJobThrowsCancelled() {
        QVERIFY(!runToCompletion<void>({[](const Progress&) { throw Cancelled(); }}));
    }

    void reportsProgressBeforeResult() {
        QList<float> fractions;
        Task<void> task;
        task.start(
            {[](const Progress& progress) { progress.reportFraction(0.25F); }},
            [&](const TaskResult<void>&) { fractions << 1; }, [&](float fraction) { fractions << fraction; });
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(fractions, QList<float>({0.25F, 1}));
    }

    void destructorStopsAndJoinsJobInPrivatePool() {
        QSemaphore started;
        std::atomic<bool> hasReturned = false;
        const auto waitForStop = [&](const Progress& progress) {
            started.release();
            while (!progress.stop.stop_requested()) QThread::yieldCurrentThread();
            hasReturned = true;
        };
        {
            Task<void> task;
            task.start({waitForStop}, [](const TaskResult<void>&) { QFAIL("callback of a destroyed Task"); });
            started.acquire();
        }
        QVERIFY(hasReturned);
        QCoreApplication::processEvents();
    }

    void restartSkipsQueuedJob() {
        QThreadPool threadPool;
        threadPool.setMaxThreadCount(1);
        QSemaphore gate;
        threadPool.start([&] { gate.acquire(); });
        QList<int> executed;
        QList<int> delivered;
        Task<void> task;
        for (const int id : {1, 2}) {
            task.start({[&, id](const Progress&) { executed << id; }, &threadPool},
                       [&, id](const TaskResult<void>&) { delivered << id; });
        }
        gate.release();
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(executed, QList{2});
        QCOMPARE(delivered, QList{2});
    }

    void releasesCapturesAndResult_data() {
        QTest::addColumn<bool>("isCancelled");
        QTest::newRow("delivered") << false;
        QTest::newRow("cancelled before delivery") << true;
    }

    void releasesCapturesAndResult() {
        QFETCH(bool, isCancelled);
        QThreadPool threadPool;
        const auto resource = std::make_shared<int>();
        Task<std::shared_ptr<int>> task;
        task.start(
            {[resource](const Progress&) { return std::shared_ptr(resource); }, &threadPool},
            [resource](const auto&) {}, [resource](float) {});
        threadPool.waitForDone();
        if (isCancelled) task.cancel();
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(resource.use_count(), 1);
    }

    void callbackMayDestroyTask() {
        auto task = std::make_unique<Task<int>>();
        int delivered = 0;
        task->start({[](const Progress&) { return 7; }}, [&](const TaskResult<int>& result) {
            task.reset();
            delivered = result.value();
        });
        QTRY_COMPARE(delivered, 7);
    }
};

BURNISH_SUITE(TaskTest)

}  // namespace burnish::test

#include "task_test.moc"
