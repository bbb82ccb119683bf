"""Start a Dask cluster of GPUs on SLURM, with TLS. It needs dask-jobqueue.

First make a key that only you can read, in a folder that the nodes see:

    openssl req -x509 -newkey rsa:3072 -nodes -days 30 -subj /CN=wordspread \\
        -keyout key.pem -out cert.pem

Put in your cluster's own partition and interface. Run this in that folder on a login node, and
leave it running. Then measure, with the address that it prints:

    wordspread run bnc.wordspread --preset paper --scheduler tls://ADDRESS \\
        --tls-ca cert.pem --tls-cert cert.pem --tls-key key.pem
"""

from dask_jobqueue import SLURMCluster
from distributed import Security

files = {
    f"tls_{role}_{part}": f"{part}.pem"
    for role in ("scheduler", "worker", "client")
    for part in ("cert", "key")
}
cluster = SLURMCluster(
    queue="gpu",
    interface="ib0",
    cores=4,
    processes=1,
    memory="32GB",
    walltime="02:00:00",
    job_extra_directives=["--gres=gpu:1"],
    worker_extra_args=["--no-dashboard"],
    protocol="tls://",
    security=Security(tls_ca_file="cert.pem", require_encryption=True, **files),
    scheduler_options={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
)
cluster.scale(jobs=8)
input(f"{cluster.scheduler_address}. Press Enter to stop.")
