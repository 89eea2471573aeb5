package arbiter.assignment.generate;

import arbiter.assignment.Plan;

/** A case that has no id and belongs to no task yet. */
public record Draft(String title, String topic, Plan plan) {}
