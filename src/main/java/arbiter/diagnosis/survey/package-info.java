/** Runs the cases on a submission and compares what came back with what was expected. */
package arbiter.diagnosis.survey;
