#include "api/context/context.h"

#include "api/context/state_registration.h"

namespace burnish::gl {

Context::Context(FrameFormat frameFormat, bool withAccumulation, std::shared_ptr<SharedObjects> objects)
    : format(frameFormat), hasAccumulation(withAccumulation), shared(std::move(objects)), pipeline(frameFormat) {
    for (const auto registerState :
         {registerArrayState, registerCurrentValues, registerEvaluatorState, registerFeedbackState, registerFogState,
          registerFragmentOperations, registerFramebufferState, registerHintState, registerLightingState,
          registerListState, registerMaterialState, registerMatrixState, registerPixelState, registerRasterizationState,
          registerAttributeStacks, registerTextureApplication, registerTextureState, registerViewingState}) {
        registerState(*this);
    }
}

}  // namespace burnish::gl
