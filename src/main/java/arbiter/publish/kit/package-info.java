/** The students' kit, and a copy of an assignment to edit. */
package arbiter.publish.kit;
