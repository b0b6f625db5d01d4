package main

import "lintel/agents/agenttest"

func init() { programs["fake-agent"] = agenttest.ServeIfAsked }
