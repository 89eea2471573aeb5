package arbiter.course.tournament;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Bradley-Terry ratings on the Elo scale. A normal prior keeps a player who wins or loses everything finite. */
final class Ratings {
    private static final double ELO = 400 / Math.log(10);
    private static final double MIDDLE = 1500;
    private static final double PRIOR_PRECISION = Math.pow(ELO / 500, 2);
    private static final int PASSES = 300;

    /** @param margin half of a 95% interval, with the opponents' ratings taken as known */
    record Rated(String id, long rating, long margin) {}

    private Ratings() {}

    /** The best first. */
    static List<Rated> of(List<String> ids, List<Bout> bouts) {
        Map<String, List<Bout>> played = ids.stream()
                .collect(Collectors.toMap(
                        id -> id,
                        id -> bouts.stream().filter(bout -> bout.has(id)).toList()));
        Map<String, Double> strength = new HashMap<>();
        Map<String, Double> precision = new HashMap<>();
        for (int pass = 0; pass < PASSES; pass++) {
            for (String id : ids) {
                double own = strength.getOrDefault(id, 0.0);
                double slope = -own * PRIOR_PRECISION;
                double curvature = PRIOR_PRECISION;
                for (Bout bout : requireNonNull(played.get(id))) {
                    double expected = 1 / (1 + Math.exp(strength.getOrDefault(bout.opponentOf(id), 0.0) - own));
                    slope += bout.scoreOf(id) - expected;
                    curvature += expected * (1 - expected);
                }
                strength.put(id, own + Math.max(-1, Math.min(1, slope / curvature)));
                precision.put(id, curvature);
            }
        }
        return ids.stream()
                .map(id -> new Rated(
                        id,
                        Math.round(MIDDLE + ELO * requireNonNull(strength.get(id))),
                        Math.round(1.96 * ELO / Math.sqrt(requireNonNull(precision.get(id))))))
                .sorted(Comparator.comparingLong(one -> -one.rating()))
                .toList();
    }
}
