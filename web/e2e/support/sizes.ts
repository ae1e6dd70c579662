export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };
export const sidewaysPhone = { ...phone, viewport: { width: 667, height: 375 } };
