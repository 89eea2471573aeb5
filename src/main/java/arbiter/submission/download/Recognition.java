package arbiter.submission.download;

import arbiter.submission.intake.Item;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The platform that one download is from, judged from all its entries.
 *
 * @param claims the entries that fit its names
 * @param resembled a platform whose names fit too, but that would have joined what may be different people's work
 */
record Recognition(Platform platform, List<Platform.Claim> claims, Optional<Platform> resembled) {
    static Recognition of(List<Item> files, Optional<Platform> stated) {
        Recognition best = stated.map(platform -> as(platform, files)).orElseGet(() -> likeliest(files));
        return best.claims().isEmpty() ? new Recognition(Platform.PLAIN, List.of(), best.resembled()) : best;
    }

    private static Recognition as(Platform platform, List<Item> files) {
        return new Recognition(
                platform,
                files.stream().flatMap(file -> platform.claim(file).stream()).toList(),
                Optional.empty());
    }

    private static Recognition likeliest(List<Item> files) {
        List<Recognition> fitting = Stream.of(Platform.values())
                .map(platform -> as(platform, files))
                .filter(one -> one.fits(files))
                .sorted(Comparator.comparingLong(
                        one -> -entries(one.claims().stream().map(Platform.Claim::item))))
                .toList();
        return fitting.stream()
                .filter(one -> !one.joinsStrangers())
                .findFirst()
                .orElseGet(() -> new Recognition(
                        Platform.PLAIN, List.of(), fitting.stream().findFirst().map(Recognition::platform)));
    }

    private static long entries(Stream<Item> files) {
        return files.map(Entries::top).distinct().count();
    }

    /** Anyone may put two numbers or a time in a file's name, so those names need more to go on. */
    private boolean fits(List<Item> files) {
        return !claims.isEmpty()
                && switch (platform) {
                    case CANVAS ->
                        claims.stream().noneMatch(claim -> claim.by().name().matches(".*[A-Z].*"))
                                && claims.stream().anyMatch(claim -> Entries.mayHoldAProgram(claim.item()))
                                && claims.size() * 2L
                                        > entries(files.stream()
                                                .filter(file -> file.name().contains("/")
                                                        || Entries.mayHoldAProgram(file)
                                                        || platform.claim(file).isPresent()));
                    case BLACKBOARD ->
                        claims.stream()
                                .anyMatch(claim -> claim.file().isEmpty()
                                        || claim.item().name().matches(".*_(attempt|尝试)_.*"));
                    default -> true;
                };
    }

    private boolean joinsStrangers() {
        Map<String, List<Platform.Claim>> byAccount = claims.stream()
                .filter(claim -> !claim.by().account().isEmpty())
                .collect(Collectors.groupingBy(claim -> claim.by().account()));
        boolean sharedAccount = byAccount.values().stream()
                .anyMatch(its ->
                        its.stream().map(Platform.Claim::owner).distinct().count() > 1);
        return sharedAccount || (platform == Platform.CANVAS && isACourseCode(byAccount));
    }

    /** {@code cs101_2031_12010001_li.jar} reads as a file of user 2031, and so does every classmate's. */
    private boolean isACourseCode(Map<String, List<Platform.Claim>> byAccount) {
        List<Platform.Claim> archives =
                claims.stream().filter(claim -> Entries.isArchive(claim.item())).toList();
        long withRivals = archives.stream()
                .collect(Collectors.groupingBy(
                        claim -> claim.owner() + "/" + claim.item().extension()))
                .values()
                .stream()
                .filter(its -> its.stream()
                                .map(claim -> claim.file().replaceFirst("-\\d+(?=\\.\\w+$)", ""))
                                .distinct()
                                .count()
                        > 1)
                .mapToLong(List::size)
                .sum();
        boolean oneCode = byAccount.size() == 1
                && claims.size() > 1
                && claims.get(0).by().name().matches(".*\\d.*");

        return (withRivals > 0 && withRivals * 2 >= archives.size()) || oneCode;
    }
}
