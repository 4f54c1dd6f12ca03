# From the project's root: docker build -f deploy/Dockerfile -t canasta-daily .

# The full image, for its C compiler.
FROM python:3.14 AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# The libraries come first, so that a change to the code reuses their layer.
COPY requirements.txt requirements-fast.txt ./
RUN python -m venv /opt/canasta && \
    /opt/canasta/bin/pip install -r requirements.txt -r requirements-fast.txt
COPY pyproject.toml README.md ./
COPY migrations migrations
COPY app app
RUN /opt/canasta/bin/pip install --no-deps .

FROM python:3.14-slim
RUN useradd --uid 10001 --no-create-home canasta && install -d -o canasta /data
COPY --from=build /opt/canasta /opt/canasta
ENV PATH=/opt/canasta/bin:$PATH PORT=8000
USER 10001
# Without DATABASE_URL, SQLite's file goes here. Mount a volume that outlives the container.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["canasta", "serve", "--host", "0.0.0.0"]
