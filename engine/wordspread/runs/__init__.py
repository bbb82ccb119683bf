"""Find, plan and measure runs."""
