"""Spot background calls: `prompts` parts orders from quotations, `signs` weighs the `phrases`."""
