FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY proxy proxy
COPY personas personas
COPY models/README.md models/
COPY models/emotions models/emotions
RUN python -m venv /opt/demeanor && /opt/demeanor/bin/pip install --no-cache-dir .

FROM python:3.12-slim
COPY --from=build /opt/demeanor /opt/demeanor
RUN useradd --create-home --home-dir /data demeanor
USER demeanor
WORKDIR /data
VOLUME /data
ENV PATH=/opt/demeanor/bin:$PATH DEMEANOR_HOST=0.0.0.0 DEMEANOR_PORT=8000
EXPOSE 8000
HEALTHCHECK CMD python -c "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"DEMEANOR_PORT\"]}/readyz')"
ENTRYPOINT ["demeanor"]
CMD ["serve"]
