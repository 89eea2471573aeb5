package arbiter.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arbiter.io.Disk;
import arbiter.testing.Fixtures;
import arbiter.testing.Run;
import arbiter.testing.Slow;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real one-node cluster, listening on loopback only. */
@Slow
class SlurmIT {
    @TempDir
    Path folder;

    private Map<String, String> environment = Map.of();

    private Run sh(String script) {
        return Run.process(folder, environment, List.of("sh", "-c", script));
    }

    @BeforeEach
    void startCluster() throws IOException {
        assumeTrue(Run.installed("slurmctld")
                && Run.installed("munged")
                && System.getProperty("user.name").equals("root"));
        String host = sh("hostname -s").out().strip();
        try (ServerSocket first = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ServerSocket second = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Disk.write(folder.resolve("slurm.conf"), """
                    ClusterName=test
                    SlurmctldHost=HOST(127.0.0.1)
                    SlurmctldPort=%d
                    SlurmdPort=%d
                    SlurmUser=root
                    AuthType=auth/munge
                    AuthInfo=socket=HERE/munge/socket
                    CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
                    ProctrackType=proctrack/linuxproc
                    TaskPlugin=task/none
                    MpiDefault=none
                    SelectType=select/cons_tres
                    SelectTypeParameters=CR_CPU
                    SchedulerParameters=batch_sched_delay=0,sched_interval=1
                    SlurmdParameters=config_overrides
                    StateSaveLocation=HERE/state
                    SlurmdSpoolDir=HERE/spool
                    SlurmctldPidFile=HERE/slurmctld.pid
                    SlurmdPidFile=HERE/slurmd.pid
                    NodeName=HOST NodeAddr=127.0.0.1 CPUs=2 State=UNKNOWN
                    PartitionName=main Nodes=ALL Default=YES State=UP Hidden=YES
                    """.formatted(first.getLocalPort(), second.getLocalPort())
                    .replace("HOST", host)
                    .replace("HERE", folder.toString()));
        }
        environment = Map.of("SLURM_CONF", folder.resolve("slurm.conf").toString());
        sh("""
                set -e; chmod 755 .; mkdir state spool munge; head -c 128 /dev/urandom >munge/key; chmod 600 munge/key
                munged --force --socket=$PWD/munge/socket --key-file=$PWD/munge/key --pid-file=$PWD/munge.pid \\
                    --log-file=$PWD/munge/log --seed-file=$PWD/munge/seed
                slurmctld; slurmd
                for try in $(seq 60); do sinfo -h -o %t | grep -qx idle && exit; sleep 1; done; exit 1
                """).expect(0);
    }

    @AfterEach
    void stopCluster() {
        sh("for file in slurmd.pid slurmctld.pid munge.pid; do [ -f $file ] && pid=$(cat $file) && kill $pid && "
                + "for try in $(seq 50); do [ -e /proc/$pid/exe ] || break; sleep 0.2; done; done");
    }

    @Test
    void aCancelledShareIsRedoneAloneAndTheGradesMatchALocalRun() {
        Path rubric = Fixtures.smallRubric(folder.resolve("rubric"), "");
        Map<Boolean, byte[]> jars = Map.of(true, Fixtures.jar(), false, Fixtures.jar(Fixtures.NO_LEG));
        IntStream.range(0, 9)
                .forEach(i -> Disk.write(folder.resolve("the class/s" + i + ".jar"), jars.get(i % 2 == 0)));
        Run.process(folder, Run.jar("grade", "the class", "--rubric", rubric, "--out", "local"))
                .expect(0);
        List<String> command = Run.jar(
                "grade",
                "the class",
                "--rubric",
                "rubric/rubric.yaml",
                "--out",
                "on cluster",
                "--slurm",
                "--shares",
                3,
                "--jobs",
                1,
                "--sbatch=--cpus-per-task=2");

        CompletableFuture<Run> first = CompletableFuture.supplyAsync(() -> Run.process(folder, environment, command));
        sh("for try in $(seq 300); do job=$(squeue -h -n arbiter-grade -o %F | head -n 1); [ -n \"$job\" ] && exec scancel ${job}_3; sleep 0.1; done; exit 1")
                .expect(0);
        assertThat(first.join().expect(1).out()).contains("share 3/3 is missing", "Not finished: share 3.");

        Path squeue = folder.resolve("busy/squeue");
        Disk.write(
                squeue,
                "#!/bin/sh\nmkdir \"$0.failed\" 2>/dev/null && exit 1\nexec "
                        + Run.path("squeue").orElseThrow() + " \"$@\"\n");
        assertThat(squeue.toFile().setExecutable(true)).isTrue();
        Map<String, String> busyOnce = new HashMap<>(environment);
        busyOnce.put("PATH", squeue.getParent() + ":" + System.getenv("PATH"));
        assertThat(Run.process(folder, busyOnce, command).expect(0).out()).contains("grades 1 share of 3: 3");
        assertThat(folder.resolve("busy/squeue.failed")).exists();
        assertThat(folder.resolve("on cluster/grades.csv")).hasSameBinaryContentAs(folder.resolve("local/grades.csv"));
    }
}
