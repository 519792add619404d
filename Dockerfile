# docker build -t demeanor .                     (CPU)
# docker build -t demeanor:gpu --target gpu .    (run it with --gpus all)
FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY proxy proxy
COPY personas personas
COPY models/README.md models/
COPY models/emotions models/emotions
RUN python -m venv /opt/demeanor && /opt/demeanor/bin/pip install --no-cache-dir .

FROM build AS build-gpu
# The two packages own the same files. The extras bring CUDA and cuDNN; the host gives the driver.
RUN /opt/demeanor/bin/pip uninstall --yes onnxruntime \
    && /opt/demeanor/bin/pip install --no-cache-dir "onnxruntime-gpu[cuda,cudnn]>=1.21"

FROM python:3.12-slim AS base
RUN useradd --uid 10001 --create-home --home-dir /data demeanor
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/demeanor/bin:$PATH DEMEANOR_HOST=0.0.0.0 DEMEANOR_PORT=8000
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.environ['DEMEANOR_PORT'])); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["demeanor"]
CMD ["serve"]

FROM base AS gpu
ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility
COPY --from=build-gpu /opt/demeanor /opt/demeanor

FROM base AS cpu
COPY --from=build /opt/demeanor /opt/demeanor
