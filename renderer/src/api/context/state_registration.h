// Each function registers one module's state variables in the context's StateTable. The Context constructor calls each
// once.
#pragma once

namespace burnish::gl {

struct Context;

void registerArrayState(Context& gl);
void registerCurrentValues(Context& gl);
void registerEvaluatorState(Context& gl);
void registerFeedbackState(Context& gl);
void registerFogState(Context& gl);
void registerFragmentOperations(Context& gl);
void registerFramebufferState(Context& gl);
void registerHintState(Context& gl);
void registerLightingState(Context& gl);
void registerListState(Context& gl);
void registerMaterialState(Context& gl);
void registerMatrixState(Context& gl);
void registerPixelState(Context& gl);
void registerRasterizationState(Context& gl);
void registerAttributeStacks(Context& gl);
void registerTextureApplication(Context& gl);
void registerTextureState(Context& gl);
void registerViewingState(Context& gl);

}  // namespace burnish::gl
