/* Two parts of Windows 10 that Wine 8 lacks, as little of each as will do. */

#include <windows.h>
#include <ntsecapi.h>

#define EXPORTED __declspec(dllexport)

/* Libraries that are written in Rust take their random numbers from here. */
EXPORTED BOOL ProcessPrng(void *data, SIZE_T size) { return RtlGenRandom(data, size); }

/* Qt asks UISettings for the accent colour. Of it and of its factory, it calls the seventh method. */
static HRESULT as_itself(void *self, void *interface_id, void **found) { *found = self; return S_OK; }
static ULONG lasts_for_ever(void *self) { return 1; }
static HRESULT give_blue(void *self, int shade, DWORD *colour) { *colour = 0xD77800FF; return S_OK; }

static void *settings_methods[] = {as_itself, lasts_for_ever, lasts_for_ever, 0, 0, 0, give_blue};
static void *settings = settings_methods;

static HRESULT make(void *self, void **made) { *made = &settings; return S_OK; }

static void *factory_methods[] = {as_itself, lasts_for_ever, lasts_for_ever, 0, 0, 0, make};
static void *factory = factory_methods;

EXPORTED HRESULT DllGetActivationFactory(void *name, void **found) { *found = &factory; return S_OK; }
