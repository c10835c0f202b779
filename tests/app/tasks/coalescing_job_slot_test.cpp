#include "tasks/coalescing_job_slot.h"

#include "support/property.h"
#include "support/suite.h"

#include <atomic>
#include <vector>

namespace burnish::test {
namespace {

enum class SlotOperation { Submit, FinishRunningJob, ProcessEvents, Cancel, Destroy };

// Applies operations to a CoalescingJobSlot and to a reference model of it. Job IDs ascend from 1. A job blocks until
// finishRunningJob() or a stop request, which makes the results deterministic. Every third job runs out of memory.
class SlotModelChecker {
public:
    void applyOperation(SlotOperation operation) {
        switch (operation) {
        case SlotOperation::Submit: submitJob(); break;
        case SlotOperation::FinishRunningJob: finishRunningJob(); break;
        case SlotOperation::ProcessEvents: processEvents(); break;
        case SlotOperation::Cancel:
            slot_->cancel();
            runningId_ = pendingId_ = 0;
            break;
        case SlotOperation::Destroy:
            slot_.emplace();
            runningId_ = pendingId_ = 0;
            break;
        }
        RC_ASSERT(actualResults_ == expectedResults_);
        RC_ASSERT(slot_->isBusy() == (runningId_ != 0));
    }

    void drainAndCheckForLeaks() {
        while (runningId_ != 0) {
            applyOperation(SlotOperation::FinishRunningJob);
            applyOperation(SlotOperation::ProcessEvents);
        }
        threadPool_.waitForDone();
        applyOperation(SlotOperation::ProcessEvents);
        RC_ASSERT(resource_.use_count() == 1);
    }

private:
    static constexpr int errorResult = -1;

    static bool isFailingJob(int id) { return id % 3 == 0; }

    void submitJob() {
        const int id = ++lastId_;
        const auto function = [this, id, resource = resource_](const Progress& progress) {
            while (unblockedId_ < id && !progress.stop.stop_requested()) QThread::yieldCurrentThread();
            if (isFailingJob(id)) throw std::bad_alloc();
            return id;
        };
        slot_->submit({function, &threadPool_}, [this, id, resource = resource_](const TaskResult<int>& result) {
            actualResults_.emplace_back(id, result.value_or(errorResult));
        });
        (runningId_ == 0 ? runningId_ : pendingId_) = id;
    }

    void finishRunningJob() {
        if (runningId_ == 0) return;
        unblockedId_ = runningId_;
        threadPool_.waitForDone();
    }

    void processEvents() {
        QCoreApplication::processEvents();
        if (runningId_ == 0 || runningId_ != unblockedId_) return;
        expectedResults_.emplace_back(runningId_, isFailingJob(runningId_) ? errorResult : runningId_);
        runningId_ = std::exchange(pendingId_, 0);
    }

    int lastId_ = 0;
    int runningId_ = 0;  // 0 if there is none.
    int pendingId_ = 0;  // 0 if there is none.
    std::atomic<int> unblockedId_ = 0;
    std::shared_ptr<int> resource_ = std::make_shared<int>();
    std::vector<std::pair<int, int>> expectedResults_;  // Job ID and result.
    std::vector<std::pair<int, int>> actualResults_;
    QThreadPool threadPool_;
    std::optional<CoalescingJobSlot<int>> slot_{std::in_place};
};

}  // namespace

class CoalescingJobSlotTest : public QObject {
    Q_OBJECT

private slots:
    void deliversFirstAndLastOfBurst() {
        CoalescingJobSlot<int> slot;
        QList<std::pair<int, bool>> delivered;  // Result, and whether it was superseded.
        for (int id = 1; id <= 100; ++id) {
            slot.submit({[id](const Progress&) { return id; }},
                        [&](const TaskResult<int>& result) { delivered.emplace_back(result.value(), slot.isBusy()); });
        }
        QTRY_VERIFY(!slot.isBusy());
        QCOMPARE(delivered, (QList<std::pair<int, bool>>{{1, true}, {100, false}}));
    }

    void matchesReferenceModel() {
        verifyProperty([] {
            using enum SlotOperation;
            const auto operations =
                *rc::gen::container<std::vector<SlotOperation>>(rc::gen::weightedElement<SlotOperation>(
                    {{5, Submit}, {3, FinishRunningJob}, {3, ProcessEvents}, {1, Cancel}, {1, Destroy}}));
            SlotModelChecker checker;
            for (const SlotOperation operation : operations) checker.applyOperation(operation);
            checker.drainAndCheckForLeaks();
        });
    }
};

BURNISH_SUITE(CoalescingJobSlotTest)

}  // namespace burnish::test

#include "coalescing_job_slot_test.moc"
