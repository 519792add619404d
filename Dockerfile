# docker build -t demeanor .                     (CPU)
# docker build -t demeanor:gpu --target gpu .    (CUDA 13; run it with --gpus all)
FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE NOTICE ./
COPY locks locks
COPY proxy proxy
COPY personas personas
COPY models/README.md models/
COPY models/emotions models/emotions
RUN python -m venv /opt/demeanor \
    && /opt/demeanor/bin/pip install --no-cache-dir --constraint locks/main.txt . \
    && cp LICENSE NOTICE /opt/demeanor/

FROM build AS build-gpu
# onnxruntime-gpu writes the same files as onnxruntime, so that one must go first. The lock has the
# CUDA and cuDNN that it was built for. The driver comes from the host.
RUN /opt/demeanor/bin/pip uninstall --yes onnxruntime \
    && /opt/demeanor/bin/pip install --no-cache-dir --requirement locks/gpu.txt

FROM python:3.12-slim AS base
LABEL org.opencontainers.image.title=Demeanor org.opencontainers.image.licenses=Apache-2.0
RUN useradd --uid 10001 --create-home --home-dir /data demeanor
USER 10001
# The default store, demeanor.db, is made in the working directory.
WORKDIR /data
VOLUME /data
ENV PATH=/opt/demeanor/bin:$PATH DEMEANOR_HOST=0.0.0.0 DEMEANOR_PORT=8000
EXPOSE 8000
# In Python, because the image has no curl.
HEALTHCHECK --interval=10s --start-period=30s CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.environ['DEMEANOR_PORT'])); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["demeanor"]
CMD ["serve"]

FROM base AS gpu
# NVIDIA's container runtime refuses to start it on a driver that is too old for this CUDA.
ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility NVIDIA_REQUIRE_CUDA="cuda>=13.0"
COPY --from=build-gpu /opt/demeanor /opt/demeanor

# The last stage is the one that is built by default.
FROM base AS cpu
COPY --from=build /opt/demeanor /opt/demeanor
