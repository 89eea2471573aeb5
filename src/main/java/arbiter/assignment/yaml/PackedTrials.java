package arbiter.assignment.yaml;

import static java.util.Objects.requireNonNull;

import arbiter.assignment.Case;
import arbiter.assignment.Trial;
import arbiter.assignment.Trials;
import arbiter.game.Rule;
import arbiter.io.BadInput;
import arbiter.io.Json;
import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** A kit's trials, each unpacked when it is first needed. Safe for several threads. */
final class PackedTrials implements Trials {
    /** @param rules by the ids that stand for them in the packed trials */
    record Stored(List<Rule> named, Map<String, Rule> rules, Map<String, String> packed) {}

    private static final TypeToken<List<Trial>> TRIALS = new TypeToken<>() {};
    private static final String OF_CASE = "case ";
    private static final String PLAYED = "played ";
    private static final String OTHER_SIDE_FIRST = "other side first ";

    private final Stored stored;
    private final Gson mapper;
    private final Map<String, List<Trial>> unpacked = new ConcurrentHashMap<>();

    PackedTrials(Stored stored, Gson mapper) {
        this.stored = stored;
        this.mapper = withRulesById(mapper, stored.rules());
    }

    static Stored pack(Trials.Recorded trials, Gson mapper) {
        Stored stored = new Stored(trials.named(), new TreeMap<>(), new TreeMap<>());
        Gson byId = withRulesById(mapper, stored.rules());
        Map.of(OF_CASE, trials.byCase(), PLAYED, trials.played(), OTHER_SIDE_FIRST, trials.playedOtherSideFirst())
                .forEach((kind, all) ->
                        all.forEach((id, some) -> stored.packed().put(kind + id, Packed.pack(byId, some, TRIALS))));
        return stored;
    }

    /** Writing a rule adds it to the table. */
    private static Gson withRulesById(Gson mapper, Map<String, Rule> table) {
        return mapper.newBuilder()
                .registerTypeAdapterFactory(Json.storedAs(
                        Rule.class,
                        String.class,
                        rule -> table.computeIfAbsent(rule.id(), id -> rule).id(),
                        id -> requireNonNull(table.get(id))))
                .create();
    }

    @Override
    public List<Rule> named() {
        return stored.named();
    }

    @Override
    public List<Trial> of(Case one) {
        return unpacked.computeIfAbsent(OF_CASE + one.id(), this::unpack);
    }

    @Override
    public List<Trial> played(Rule rule, boolean otherSideFirst) {
        return unpacked.computeIfAbsent((otherSideFirst ? OTHER_SIDE_FIRST : PLAYED) + rule.id(), this::unpack);
    }

    private List<Trial> unpack(String key) {
        String packed = stored.packed().get(key);
        try {
            return packed == null ? List.of() : Packed.unpack(mapper, packed, TRIALS);
        } catch (IOException damaged) {
            throw new BadInput("The kit's recorded.json is damaged. Get the kit again.", damaged);
        }
    }
}
