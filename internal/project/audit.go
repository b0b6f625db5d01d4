package project

import "lintel/internal/finding"

func (v *View) auditFindings() []finding.Finding { return nil }
