"""Works out the chart and the house edge of every combination of rules. docs/strategy.md explains the method."""
