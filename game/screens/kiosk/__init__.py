"""The cabinet: its attract loop, its clocks and the operator's menu."""
