// A driver that does not load without its firmware.
#include <linux/device.h>
#include <linux/firmware.h>
#include <linux/module.h>

static char *colour = "none";
module_param(colour, charp, 0444);

static int __init wheel_start(void)
{
	struct device *device = root_device_register("wheel");
	const struct firmware *firmware;
	int failure;

	if (IS_ERR(device))
		return PTR_ERR(device);
	failure = request_firmware_direct(&firmware, "wheel.bin", device);
	release_firmware(firmware);
	root_device_unregister(device);
	return failure;
}

static void __exit wheel_stop(void) {}

module_init(wheel_start);
module_exit(wheel_stop);
MODULE_LICENSE("GPL");
